; A struck puck glides until a board or another puck stops it.
(define (domain rink)
  (:requirements :strips :typing :negative-preconditions :action-costs)
  (:types puck cell way)
  (:predicates (at ?puck - puck ?cell - cell) (taken ?cell - cell) (leads ?from ?to - cell ?way - way)
               (boarded ?cell - cell ?way - way) (gliding ?puck - puck ?way - way) (still))
  (:functions (total-cost) - number)
  (:action strike
    :parameters (?puck - puck ?way - way)
    :precondition (still)
    :effect (and (gliding ?puck ?way) (not (still)) (increase (total-cost) 1)))
  (:action glide
    :parameters (?puck - puck ?from ?to - cell ?way - way)
    :precondition (and (gliding ?puck ?way) (at ?puck ?from) (leads ?from ?to ?way) (not (taken ?to)))
    :effect (and (at ?puck ?to) (taken ?to) (not (at ?puck ?from)) (not (taken ?from))))
  (:action hit-board
    :parameters (?puck - puck ?cell - cell ?way - way)
    :precondition (and (gliding ?puck ?way) (at ?puck ?cell) (boarded ?cell ?way))
    :effect (and (still) (not (gliding ?puck ?way))))
  (:action hit-puck
    :parameters (?puck - puck ?cell ?next - cell ?way - way)
    :precondition (and (gliding ?puck ?way) (at ?puck ?cell) (leads ?cell ?next ?way) (taken ?next))
    :effect (and (still) (not (gliding ?puck ?way)))))
