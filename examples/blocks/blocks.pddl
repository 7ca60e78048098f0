; One hand moves one block at a time. STRIPS
; cannot ask "is nothing on it?", so the actions
; keep the fact (clear ...) up to date instead.
(define (domain blocks)
  (:requirements :strips :typing)
  (:types block)
  (:predicates
    (on ?upper ?lower - block)
    (table ?b - block)
    (hand ?b - block)
    (clear ?b - block)
    (hand-empty))

  (:action pick-up
    :parameters (?b - block)
    :precondition
      (and (table ?b) (clear ?b) (hand-empty))
    :effect
      (and (hand ?b) (not (table ?b))
           (not (clear ?b)) (not (hand-empty))))

  (:action put-down
    :parameters (?b - block)
    :precondition (hand ?b)
    :effect
      (and (table ?b) (not (hand ?b))
           (clear ?b) (hand-empty)))

  (:action unstack
    :parameters (?b ?under - block)
    :precondition
      (and (on ?b ?under) (clear ?b)
           (hand-empty))
    :effect
      (and (hand ?b) (not (on ?b ?under))
           (clear ?under) (not (clear ?b))
           (not (hand-empty))))

  (:action stack
    :parameters (?b ?under - block)
    :precondition (and (hand ?b) (clear ?under))
    :effect
      (and (on ?b ?under) (not (hand ?b))
           (not (clear ?under)) (clear ?b)
           (hand-empty))))
