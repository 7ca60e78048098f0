; A gardener walks a grid with a can, which a well fills. Each tree needs its own amount.
(define (domain orchard)
  (:requirements :typing :numeric-fluents)
  (:types tree)
  (:functions (x) (y) (side) (can) (tree-x ?tree - tree) (tree-y ?tree - tree) (given ?tree - tree))
  (:action east :parameters () :precondition (< (x) (side)) :effect (increase (x) 1))
  (:action west :parameters () :precondition (> (x) 0) :effect (decrease (x) 1))
  (:action north :parameters () :precondition (< (y) (side)) :effect (increase (y) 1))
  (:action south :parameters () :precondition (> (y) 0) :effect (decrease (y) 1))
  (:action draw :parameters () :precondition (and (= (x) 0) (= (y) 0) (< (can) 12)) :effect (increase (can) 1))
  (:action water
    :parameters (?tree - tree)
    :precondition (and (= (x) (tree-x ?tree)) (= (y) (tree-y ?tree)) (>= (can) 1))
    :effect (and (decrease (can) 1) (increase (given ?tree) 1))))
