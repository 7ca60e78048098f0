; A domain says what can be done, and a problem
; (see removal.pddl) says what is wanted.
(define (domain robot)
  (:requirements :strips :typing)
  (:types room box arm)
  (:predicates
    (robot-in ?r - room)
    (box-in ?b - box ?r - room)
    (holds ?a - arm ?b - box)
    (empty ?a - arm))

  ; An effect must delete what stops being true.
  ; Take out the (not ...), and watch the robot.
  (:action roll
    :parameters (?from ?to - room)
    :precondition (robot-in ?from)
    :effect
      (and (robot-in ?to)
           (not (robot-in ?from))))

  (:action grab
    :parameters (?a - arm ?b - box ?r - room)
    :precondition
      (and (robot-in ?r) (box-in ?b ?r)
           (empty ?a))
    :effect
      (and (holds ?a ?b) (not (empty ?a))
           (not (box-in ?b ?r))))

  (:action release
    :parameters (?a - arm ?b - box ?r - room)
    :precondition
      (and (robot-in ?r) (holds ?a ?b))
    :effect
      (and (box-in ?b ?r) (empty ?a)
           (not (holds ?a ?b)))))
