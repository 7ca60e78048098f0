; The robot is in one room now, but one arm still carries everything.
(define (domain porter)
  (:requirements :strips :typing)
  (:types room box arm)
  (:predicates
    (robot-in ?r - room) (door ?a ?b - room)
    (box-in ?b - box ?r - room)
    (holds ?a - arm ?b - box) (free ?a - arm))

  (:action roll
    :parameters (?from ?to - room)
    :precondition (and (robot-in ?from)
                       (door ?from ?to))
    :effect (and (robot-in ?to)
                 (not (robot-in ?from))))

  (:action lift
    :parameters (?a - arm ?b - box ?r - room)
    :precondition (and (robot-in ?r)
                       (box-in ?b ?r))
    :effect (and (holds ?a ?b) (not (free ?a))
                 (not (box-in ?b ?r))))

  (:action lower
    :parameters (?a - arm ?b - box ?r - room)
    :precondition (and (robot-in ?r)
                       (holds ?a ?b))
    :effect (and (box-in ?b ?r) (free ?a)
                 (not (holds ?a ?b)))))
