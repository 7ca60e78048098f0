(define (domain kitchen)
  (:requirements :strips :typing)
  (:types cook food)
  (:predicates
    (idle ?c - cook) (raw ?f - food)
    (holds ?c - cook ?f - food)
    (chopped ?f - food) (in-pot ?f - food)
    (quiet))

  (:action fetch
    :parameters (?c - cook ?f - food)
    :precondition (and (raw ?f) (idle ?c))
    :effect (and (holds ?c ?f) (not (raw ?f))
                 (not (idle ?c))))

  (:action chop
    :parameters (?c - cook ?f - food)
    :precondition (holds ?c ?f)
    :effect (chopped ?f))

  (:action add
    :parameters (?c - cook ?f - food)
    :precondition (and (holds ?c ?f) (chopped ?f))
    :effect (and (in-pot ?f) (not (holds ?c ?f))
                 (idle ?c))))
