; One crane moves crates between piles.
(define (domain crates)
  (:requirements :strips)
  (:predicates (on ?crate ?below) (grounded ?crate) (free ?crate) (hanging ?crate) (idle))
  (:action hoist
    :parameters (?crate)
    :precondition (and (idle) (free ?crate) (grounded ?crate))
    :effect (and (hanging ?crate) (not (idle)) (not (free ?crate)) (not (grounded ?crate))))
  (:action hoist-off
    :parameters (?crate ?below)
    :precondition (and (idle) (free ?crate) (on ?crate ?below))
    :effect (and (hanging ?crate) (free ?below) (not (idle)) (not (free ?crate)) (not (on ?crate ?below))))
  (:action lower
    :parameters (?crate)
    :precondition (hanging ?crate)
    :effect (and (grounded ?crate) (free ?crate) (idle) (not (hanging ?crate))))
  (:action lower-onto
    :parameters (?crate ?below)
    :precondition (and (hanging ?crate) (free ?below))
    :effect (and (on ?crate ?below) (free ?crate) (idle) (not (hanging ?crate)) (not (free ?below)))))
