(define (domain saga)
  (:requirements :strips :typing)
  (:types place item)
  (:constants coin blade - item)
  (:predicates
    (john-at ?p - place) (path ?a ?b - place)
    (lies ?i - item ?p - place) (carries ?i - item)
    (sells ?p - place ?i - item)
    (dragon-at ?p - place) (dragon-dead))

  (:action go
    :parameters (?from ?to - place)
    :precondition (and (john-at ?from)
                       (path ?from ?to))
    :effect (and (john-at ?to)
                 (not (john-at ?from))))

  (:action pick
    :parameters (?i - item ?p - place)
    :precondition (and (john-at ?p) (lies ?i ?p))
    :effect (and (carries ?i) (not (lies ?i ?p))))

  (:action buy
    :parameters (?i - item ?p - place)
    :precondition (and (john-at ?p) (sells ?p ?i)
                       (carries coin))
    :effect (and (carries ?i)
                 (not (carries coin))))

  (:action fight
    :parameters (?p - place)
    :precondition (and (john-at ?p) (dragon-at ?p)
                       (carries blade))
    :effect (and (dragon-dead)
                 (not (dragon-at ?p)))))
