(define (domain spy)
  (:requirements :adl)
  (:types room thing trap)
  (:predicates
    (at ?r - room) (door ?a ?b - room)
    (exit ?r - room) (escaped)
    (lies ?t - thing ?r - room)
    (has ?t - thing) (needs ?t - thing)
    (safe ?r - room) (trapped ?r - room ?k - trap)
    (removes ?t - thing ?k - trap))

  (:action move
    :parameters (?from ?to - room)
    :precondition (and (at ?from) (door ?from ?to))
    :effect (and (not (at ?from)) (at ?to)))

  (:action pick-up
    :parameters (?t - thing ?r - room)
    :precondition (and (at ?r) (lies ?t ?r)
                       (not (has ?t)) (safe ?r))
    :effect (and (has ?t) (not (needs ?t))
                 (not (lies ?t ?r))))

  (:action disarm
    :parameters (?r - room ?k - trap ?t - thing)
    :precondition (and (at ?r) (trapped ?r ?k)
                       (has ?t) (removes ?t ?k))
    :effect (and (safe ?r) (not (has ?t))
                 (not (trapped ?r ?k))))

  (:action escape
    :parameters (?r - room)
    :precondition (and (at ?r) (exit ?r)
      (forall (?t - thing) (not (needs ?t))))
    :effect (escaped)))

(define (goals spy) (:domain spy)
  (:goal get-away :achieve (escaped)))
