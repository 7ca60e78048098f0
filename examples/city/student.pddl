; No goal mentions food. But nobody works or
; plays hungry, so the planner fits in the meal
; that costs the least in minutes and money.
; Try: let rest cost 5. Who still goes out?
(define (domain student)
  (:requirements :adl :action-costs :acting)
  (:types home restaurant school workplace
          venue - place)

  (:predicates
    (at ?p - place)
    (near ?p - place) ; known in the street too
    (frequents ?p - place) ; not others' homes
    (hungry) (can-eat-at ?p - place)
    (due-at-work) (due-in-class) (bedtime)
    (enough-time ?v - venue) (open ?v - venue)
    (likes ?v - venue) (crowded ?v - venue)
    (can-afford ?v - venue)
    (occupied)) ; the student's own word
  (:functions
    (total-cost) (price ?p - place)
    (walking-time ?from ?to - place))

  ; The world's parameter comes first: where to.
  (:action walk
    :parameters (?to ?from - place)
    :precondition
      (and (near ?from) (frequents ?to))
    :effect (and
      (not (at ?from)) (not (near ?from))
      (at ?to) (near ?to)
      (increase (total-cost)
                (walking-time ?from ?to))))

  (:action eat
    :parameters (?p - place)
    :precondition (and (at ?p) (can-eat-at ?p))
    :effect (and (not (hungry))
      (increase (total-cost) (price ?p))))

  (:action work
    :parameters (?w - workplace)
    :precondition (and (at ?w) (frequents ?w)
                       (not (hungry)))
    :effect (not (due-at-work)))

  (:action study
    :parameters (?s - school)
    :precondition (and (at ?s) (frequents ?s)
                       (not (hungry)))
    :effect (not (due-in-class)))

  ; A planning effect is forgotten with its
  ; plan, so the goal comes up again.
  (:action enjoy
    :parameters (?v - venue)
    :precondition (and (at ?v) (open ?v)
      (enough-time ?v) (can-afford ?v)
      (or (likes ?v) (not (crowded ?v)))
      (not (hungry)))
    :planning-effect (occupied))

  ; Staying in is as bad as an hour's walk.
  (:action rest
    :parameters (?h - home)
    :precondition (and (at ?h) (frequents ?h)
      (or (bedtime) (not (hungry))))
    :effect (increase (total-cost) 60)
    :planning-effect (occupied)))

(define (goals student) (:domain student)
  (:goal work :priority 3
    :achieve (not (due-at-work)))
  (:goal school :priority 2
    :achieve (not (due-in-class)))
  (:goal free-time :priority 1
    :achieve (occupied)))
