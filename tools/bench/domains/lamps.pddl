; A switch changes every lamp that it is wired to.
(define (domain lamps)
  (:requirements :adl)
  (:predicates (in ?room) (door ?from ?to) (wired ?switch ?lamp) (lit ?lamp))
  (:action walk
    :parameters (?from ?to)
    :precondition (and (in ?from) (door ?from ?to))
    :effect (and (in ?to) (not (in ?from))))
  (:action flick
    :parameters (?room)
    :precondition (in ?room)
    :effect (forall (?lamp)
              (and (when (and (wired ?room ?lamp) (lit ?lamp)) (not (lit ?lamp)))
                   (when (and (wired ?room ?lamp) (not (lit ?lamp))) (lit ?lamp))))))
