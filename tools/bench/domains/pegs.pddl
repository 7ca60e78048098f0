; Peg solitaire: a peg jumps its neighbour into a hole, and the neighbour is taken off.
(define (domain pegs)
  (:requirements :strips)
  (:predicates (line ?from ?over ?to) (peg ?hole) (bare ?hole))
  (:action jump
    :parameters (?from ?over ?to)
    :precondition (and (line ?from ?over ?to) (peg ?from) (peg ?over) (bare ?to))
    :effect (and (bare ?from) (bare ?over) (peg ?to) (not (peg ?from)) (not (peg ?over)) (not (bare ?to)))))
