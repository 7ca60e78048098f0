; Crews of two row down a river, a stage at a time, to where a shelter stands. They shuttle it and each other by van.
(define (domain regatta)
  (:requirements :strips :typing :equality :negative-preconditions)
  (:types rower van shelter - thing crew quay)
  (:predicates (at ?thing - thing ?quay - quay) (raised ?shelter - shelter) (folded ?shelter - shelter)
               (rows ?crew - crew ?bow ?stroke - rower) (moored ?crew - crew ?quay - quay) (stage ?from ?to - quay))
  (:action raise
    :parameters (?rower - rower ?shelter - shelter ?quay - quay)
    :precondition (and (at ?rower ?quay) (at ?shelter ?quay) (folded ?shelter))
    :effect (and (raised ?shelter) (not (folded ?shelter))))
  (:action fold
    :parameters (?rower - rower ?shelter - shelter ?quay - quay)
    :precondition (and (at ?rower ?quay) (at ?shelter ?quay) (raised ?shelter))
    :effect (and (folded ?shelter) (not (raised ?shelter))))
  (:action drive
    :parameters (?rower - rower ?van - van ?from ?to - quay)
    :precondition (and (at ?rower ?from) (at ?van ?from) (not (= ?from ?to)))
    :effect (and (at ?rower ?to) (at ?van ?to) (not (at ?rower ?from)) (not (at ?van ?from))))
  (:action give-lift
    :parameters (?rower ?other - rower ?van - van ?from ?to - quay)
    :precondition (and (at ?rower ?from) (at ?other ?from) (at ?van ?from) (not (= ?rower ?other)) (not (= ?from ?to)))
    :effect (and (at ?rower ?to) (at ?other ?to) (at ?van ?to)
                 (not (at ?rower ?from)) (not (at ?other ?from)) (not (at ?van ?from))))
  (:action haul
    :parameters (?rower - rower ?shelter - shelter ?van - van ?from ?to - quay)
    :precondition (and (at ?rower ?from) (at ?shelter ?from) (folded ?shelter) (at ?van ?from) (not (= ?from ?to)))
    :effect (and (at ?rower ?to) (at ?shelter ?to) (at ?van ?to)
                 (not (at ?rower ?from)) (not (at ?shelter ?from)) (not (at ?van ?from))))
  (:action row
    :parameters (?crew - crew ?bow ?stroke - rower ?shelter - shelter ?from ?to - quay)
    :precondition (and (rows ?crew ?bow ?stroke) (moored ?crew ?from) (stage ?from ?to) (at ?bow ?from)
                       (at ?stroke ?from) (at ?shelter ?to) (raised ?shelter))
    :effect (and (moored ?crew ?to) (at ?bow ?to) (at ?stroke ?to)
                 (not (moored ?crew ?from)) (not (at ?bow ?from)) (not (at ?stroke ?from)))))
