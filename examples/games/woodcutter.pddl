; What the woodcutter of both games can do.
(define (domain woodcutter)
  (:requirements :strips)
  (:predicates
    (at ?tile) (next ?a ?b)
    (axe ?tile) (tree ?tile) (hut ?tile)
    (has-axe) (has-logs) (warm))

  (:action walk
    :parameters (?from ?to)
    :precondition (and (at ?from) (next ?from ?to))
    :effect (and (not (at ?from)) (at ?to)))

  (:action take
    :parameters (?tile)
    :precondition (and (at ?tile) (axe ?tile))
    :effect (and (has-axe) (not (axe ?tile))))

  (:action chop
    :parameters (?tile)
    :precondition (and (at ?tile) (tree ?tile) (has-axe))
    :effect (and (has-logs) (not (tree ?tile))))

  (:action burn
    :parameters (?tile)
    :precondition (and (at ?tile) (hut ?tile) (has-logs))
    :effect (and (warm) (not (has-logs)))))
