; Low: each step is one of the game's own
; actions. Nothing tells the planner that two
; bodies can act in one turn, so one often
; stands still while the other walks.
; Try: let move go between any two tiles.
(define (domain low)
  (:requirements :adl :acting)
  (:types ally enemy spot)

  (:predicates
    (at ?a - ally ?s - spot)
    (reach ?from ?to - spot) (taken ?s - spot)
    (safe ?s - spot) (by-cover ?s - spot)
    (overlooks ?s - spot ?e - enemy)
    (wounded ?a - ally)
    ; The planner's own note, for one plan.
    (fought ?a - ally))

  (:action take-full-cover
    :parameters (?a - ally ?s - spot)
    :precondition (and (at ?a ?s) (safe ?s)
                       (wounded ?a) (by-cover ?s))
    :planning-effect (fought ?a))

  (:action shoot
    :parameters (?a - ally ?e - enemy ?s - spot)
    :precondition (and (at ?a ?s) (safe ?s)
                       (overlooks ?s ?e))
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
