(define (domain timed)
  (:requirements :durative-actions :derived-predicates :preferences :constraints :fluents :typing)
  (:predicates (lit) (bright))
  (:functions (owner) - object)            ;! error @object | values are not numbers
  (:axiom :implies (bright))               ;! error @:axiom | axioms of PDDL 1.2 are not supported
  (:constraints (always (lit)))            ;! error @:constraints | constraints are not supported
  (:durative-action burn                   ;! error @:durative | durative actions are not supported
    :parameters () :duration (= ?duration 2)
    :effect (increase (heat) (* #t 2)))
  (:action snuff
    :precondition (at start (lit))))       ;! error @at | durative actions are not supported

(define (problem night) (:domain timed)
  (:init (at 10 (lit)))                    ;! error @(at | timed initial literals are not supported
  (:goal (and (bright) (preference p (lit)))) ;! error @preference | preferences are not supported
  (:metric minimize (+ (total-time)
                       (is-violated p))))  ;! error @(is-violated | preferences are not supported
