; Worms of three cells crawl either way through a crowded bed, until none is in its upper half.
(define (domain worms)
  (:requirements :strips)
  (:predicates (worm ?head ?middle ?tail) (beside ?cell ?other) (clear ?cell))
  (:action advance
    :parameters (?to ?head ?middle ?tail)
    :precondition (and (worm ?head ?middle ?tail) (beside ?head ?to) (clear ?to))
    :effect (and (worm ?to ?head ?middle) (clear ?tail) (not (worm ?head ?middle ?tail)) (not (clear ?to))))
  (:action retreat
    :parameters (?head ?middle ?tail ?to)
    :precondition (and (worm ?head ?middle ?tail) (beside ?tail ?to) (clear ?to))
    :effect (and (worm ?middle ?tail ?to) (clear ?head) (not (worm ?head ?middle ?tail)) (not (clear ?to)))))
