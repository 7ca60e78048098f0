; A domain says what can be done.
; Try: add a parcel, and let the courier
; carry only one at a time.
(define (domain courier)
  (:requirements :strips :typing)
  (:types place parcel)
  (:predicates
    (road ?from ?to - place)
    (courier-at ?p - place)
    (lies-at ?x - parcel ?p - place)
    (carried ?x - parcel))

  ; An action can be taken where its
  ; precondition holds. Its effect adds
  ; facts, and deletes those in a `not`.
  (:action walk
    :parameters (?from ?to - place)
    :precondition
      (and (courier-at ?from) (road ?from ?to))
    :effect
      (and (courier-at ?to)
           (not (courier-at ?from))))

  (:action collect
    :parameters (?x - parcel ?p - place)
    :precondition
      (and (courier-at ?p) (lies-at ?x ?p))
    :effect
      (and (carried ?x) (not (lies-at ?x ?p))))

  (:action leave
    :parameters (?x - parcel ?p - place)
    :precondition
      (and (courier-at ?p) (carried ?x))
    :effect
      (and (lies-at ?x ?p) (not (carried ?x)))))
