(define (domain lamps)
  (:requirements :adl :derived-predicates :numeric-fluents)
  (:predicates (on ?x) (lit ?x) (dark ?x) (odd) (even) (pair ?x ?y))
  (:derived (lit ?x) (on ?x))
  (:derived (dark ?x) (not (lit ?x)))
  (:derived (odd) (not (even)))            ;! error @(even | `odd` depends on its own negation
  (:derived (even) (odd))
  (:derived (glowing ?x) (on ?x))          ;! error @glowing | glowing
  (:derived (pair ?x) (on ?x))             ;! error @(pair | one variable for each argument
  (:derived (pair ?x ?x) (on ?x))          ;! error @(pair | one variable for each argument
  (:action press
    :parameters (?x)
    :precondition (< (total-time) 3)       ;! error @(total-time | only a metric can read
    :effect (and (on ?x)
                 (not (dark ?x)))))        ;! error @dark | `dark` is derived

(define (problem night) (:domain lamps)
  (:objects lamp)
  (:init (lit lamp))                       ;! error @lit | `lit` is derived
  (:goal (lit lamp))
  (:metric minimize (total-time)))
