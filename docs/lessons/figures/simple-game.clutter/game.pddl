; A game character with a goal and no script.
; Drag the sword elsewhere, and she still copes.
(define (domain game)
  (:requirements :strips :typing)
  (:types place thing - object
          character enemy item - thing
          weapon - item)
  (:predicates
    (at ?t - thing ?p - place)
    (next-to ?a ?b - place)
    (carries ?c - character ?w - item)
    (defeated ?e - enemy))

  (:action walk
    :parameters (?c - character
                 ?from ?to - place)
    :precondition
      (and (at ?c ?from) (next-to ?from ?to))
    :effect
      (and (at ?c ?to) (not (at ?c ?from))))

  (:action take
    :parameters (?c - character ?w - item
                 ?p - place)
    :precondition (and (at ?c ?p) (at ?w ?p))
    :effect
      (and (carries ?c ?w) (not (at ?w ?p))))

  ; Only (carries ...) sends her to the store.
  (:action defeat
    :parameters (?c - character ?e - enemy
                 ?w - weapon ?p - place)
    :precondition
      (and (at ?c ?p) (at ?e ?p)
           (carries ?c ?w))
    :effect
      (and (defeated ?e) (not (at ?e ?p)))))
