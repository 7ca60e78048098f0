(define (domain post)
  (:requirements :adl :numeric-fluents)
  (:types place thing bike - object van parcel - thing)
  (:predicates (at ?t - thing ?p - place) (in ?p - parcel ?v - van) (road ?a ?b - place) (raod ?a ?b - place)
               (open ?p - place) (stamped ?p - parcel) (wet ?p - parcel))
  (:functions (fuel ?v - van) (total-cost))
  (:action drive :parameters (?v - van ?from ?to - place)
    :precondition (and (at ?v ?from) (road ?from ?to))
    :effect (and (at ?v ?to)                       ;! warning @(at | delete (at ?v ?from)
                 (increase (total-cost) 1)))
  (:action unload :parameters (?p - parcel ?v - van ?here - place)
    :precondition (and (at ?v ?here) (in ?p ?v))
    :effect (and (not (in ?p ?v)) (at ?p ?here)))
  (:action tow :parameters (?v - van ?from ?to - place)
    :precondition (and (at ?v ?from) (raod ?from ?to)) ;! warning @(raod | did you mean `road`
    :effect (and (not (at ?v ?to)) (at ?v ?to)))   ;! warning @(not | both adds and deletes
  (:action stamp :parameters (?p - parcel ?v - van) ;! warning @?v | never uses its parameter
    :precondition (forall (?q - parcel) (not (stamped ?p))) ;! warning @?q | never uses its variable
    :effect (and (stamped ?p) (not (wet ?p))))     ;! warning @(not | deleting it does nothing
  (:action unlock :parameters (?p - place)         ;! warning @unlock | changes nothing
    :precondition (open ?p) :effect (open ?p))
  (:action lock :parameters (?p - place)
    :precondition (and (open ?p) (not (open ?p))   ;! warning @(not | both true and false
                       (not (= ?p ?p)))            ;! warning @(not | differs from itself
    :effect (not (open ?p)))
  (:action pay :parameters (?p - place)
    :effect (and (assign (total-cost) 0)
                 (when (open ?p) (increase (total-cost) 1)))) ;! warning @(increase | conflicting effects on (total-cost)
  (:action tip :parameters (?p - place)
    :effect (and (when (open ?p) (assign (total-cost) 0))
                 (when (not (open ?p)) (and (increase (total-cost) 2) (decrease (total-cost) 1)))))
  (:action siphon :parameters (?v - van ?b - bike) ;! warning @?b | of the type `bike`
    :precondition (= ?b ?b)
    :effect (decrease (fuel ?v) 1)))               ;! warning @(decrease | does not start at 0

(define (problem round) (:domain post)             ;! warning @round | without a metric
  (:objects depot farm - place red - van box - parcel)
  (:init (open depot) (at red depot) (in box red) (road depot farm) (= (total-cost) 0))
  (:goal (and (at red depot) (not (stamped box))))) ;! warning @(and | already holds
