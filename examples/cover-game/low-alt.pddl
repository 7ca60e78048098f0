(define (domain low-alt)
  (:requirements :adl :acting)
  (:types ally enemy spot)

  (:predicates
    (at ?a - ally ?s - spot)
    (reach ?from ?to - spot) (taken ?s - spot)
    (safe ?s - spot) (by-cover ?s - spot)
    (overlooks ?s - spot ?e - enemy)
    (wounded ?a - ally) (partner ?a ?b - ally)
    ; The planner's own note, for one plan.
    (fought ?a - ally) (went-last ?a - ally))

  (:action take-full-cover
    :parameters (?a - ally ?s - spot ?b - ally)
    :precondition (and (partner ?a ?b) (not (went-last ?a))
 (at ?a ?s) (safe ?s)
                       (wounded ?a) (by-cover ?s))
    :effect (and (went-last ?a) (not (went-last ?b)))
    :planning-effect (fought ?a))

  (:action shoot
    :parameters (?a - ally ?e - enemy ?s - spot ?b - ally)
    :precondition (and (partner ?a ?b) (not (went-last ?a))
 (at ?a ?s) (safe ?s)
                       (overlooks ?s ?e))
    :effect (and (went-last ?a) (not (went-last ?b)))
    :planning-effect (fought ?a))

  (:action move
    :parameters (?a - ally ?to ?from - spot ?b - ally)
    :precondition (and (partner ?a ?b) (not (went-last ?a))
 (at ?a ?from)
                       (reach ?from ?to)
                       (not (taken ?to)))
    :effect (and (went-last ?a) (not (went-last ?b)) (at ?a ?to) (taken ?to)
                 (not (at ?a ?from))
                 (not (taken ?from)))))

(define (goals low-alt)
  (:domain low-alt)
  (:goal fight
    :achieve (and (fought ally-1)
                  (fought ally-2))))
