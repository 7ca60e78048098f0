; The robot's domain with every (not ...) taken
; out of the effects. What is true stays true.
(define (domain robot)
  (:requirements :strips :typing)
  (:types room box arm)
  (:predicates
    (robot-in ?r - room)
    (box-in ?b - box ?r - room)
    (holds ?a - arm ?b - box)
    (empty ?a - arm))

  (:action roll
    :parameters (?from ?to - room)
    :precondition (robot-in ?from)
    :effect
      (and (robot-in ?to)))

  (:action grab
    :parameters (?a - arm ?b - box ?r - room)
    :precondition
      (and (robot-in ?r) (box-in ?b ?r)
           (empty ?a))
    :effect
      (and (holds ?a ?b)))

  (:action release
    :parameters (?a - arm ?b - box ?r - room)
    :precondition
      (and (robot-in ?r) (holds ?a ?b))
    :effect
      (and (box-in ?b ?r) (empty ?a))))
