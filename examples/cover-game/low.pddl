; Low: each step is one of the game's own
; actions. The planner does not know that two
; bodies can act in one turn, so one often
; stands still while the other walks.
; Try: write tile for every spot, and see how
; long the planner thinks.
(define (domain low)
  (:requirements :strips :typing :acting
                 :negative-preconditions)
  (:types ally enemy spot)

  (:predicates
    (at ?a - ally ?s - spot) (taken ?s - spot)
    (reach ?from ?to - spot)
    (safe ?s - spot) (by-cover ?s - spot)
    (overlooks ?s - spot ?e - enemy)
    (wounded ?a - ally)
    ; A note that is forgotten with its plan.
    (fought ?a - ally))

  ; STRIPS has no chances, so the model says
  ; only from where it is wise to fire.
  (:action shoot
    :parameters (?a - ally ?e - enemy ?s - spot)
    :precondition (and (at ?a ?s) (safe ?s)
                       (overlooks ?s ?e)
                       (not (wounded ?a)))
    :planning-effect (fought ?a))

  (:action take-full-cover
    :parameters (?a - ally ?s - spot)
    :precondition (and (at ?a ?s) (safe ?s)
                       (by-cover ?s)
                       (wounded ?a))
    :planning-effect (fought ?a))

  (:action move
    :parameters (?a - ally ?to ?from - spot)
    :precondition (and (at ?a ?from)
                       (reach ?from ?to)
                       (not (taken ?to)))
    :effect (and (at ?a ?to) (taken ?to)
                 (not (at ?a ?from))
                 (not (taken ?from)))))

(define (goals low)
  (:domain low)
  (:goal fight
    :achieve (and (fought ally-1)
                  (fought ally-2))))
