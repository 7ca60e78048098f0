; Sheep change fields singly, or in droves of four of which one strays. Each field needs some, and good grass pays.
(define (domain flocks)
  (:requirements :typing :numeric-fluents)
  (:types field)
  (:predicates (gate ?from ?to - field))
  (:functions (sheep ?field - field))
  (:action lead
    :parameters (?from ?to - field)
    :precondition (and (gate ?from ?to) (>= (sheep ?from) 1))
    :effect (and (decrease (sheep ?from) 1) (increase (sheep ?to) 1)))
  (:action drive
    :parameters (?from ?to - field)
    :precondition (and (gate ?from ?to) (>= (sheep ?from) 4))
    :effect (and (decrease (sheep ?from) 4) (increase (sheep ?to) 3))))
