; LowAlt: as Low, but the bodies must alternate.
; Plans are harder to find, and both bodies act
; in every turn. ?b is always ?a's partner.
(define (domain low-alt)
  (:requirements :strips :typing :acting
                 :negative-preconditions)
  (:types ally enemy spot)

  (:predicates
    (at ?a - ally ?s - spot) (taken ?s - spot)
    (reach ?from ?to - spot)
    (safe ?s - spot) (by-cover ?s - spot)
    (overlooks ?s - spot ?e - enemy)
    (wounded ?a - ally) (partner ?a ?b - ally)
    ; A note that is forgotten with its plan.
    (fought ?a - ally)
    ; Memory, which lasts.
    (went-last ?a - ally))

  (:action shoot
    :parameters (?a - ally ?e - enemy
                 ?s - spot ?b - ally)
    :precondition (and (at ?a ?s) (safe ?s)
      (overlooks ?s ?e) (not (wounded ?a))
      (partner ?a ?b) (not (went-last ?a)))
    :effect (and (went-last ?a)
                 (not (went-last ?b)))
    :planning-effect (fought ?a))

  (:action take-full-cover
    :parameters (?a - ally ?s - spot ?b - ally)
    :precondition (and (at ?a ?s) (safe ?s)
      (by-cover ?s) (wounded ?a)
      (partner ?a ?b) (not (went-last ?a)))
    :effect (and (went-last ?a)
                 (not (went-last ?b)))
    :planning-effect (fought ?a))

  (:action move
    :parameters (?a - ally ?to ?from - spot
                 ?b - ally)
    :precondition (and (at ?a ?from)
      (reach ?from ?to) (not (taken ?to))
      (partner ?a ?b) (not (went-last ?a)))
    :effect (and (at ?a ?to) (taken ?to)
      (not (at ?a ?from)) (not (taken ?from))
      (went-last ?a) (not (went-last ?b))))

  ; So that a body that is stuck can pass.
  (:action wait
    :parameters (?a ?b - ally)
    :precondition (and (partner ?a ?b)
                       (not (went-last ?a)))
    :effect (and (went-last ?a)
                 (not (went-last ?b)))))

(define (goals low-alt)
  (:domain low-alt)
  (:goal fight
    :achieve (and (fought ally-1)
                  (fought ally-2))))
