; Roles in PDDL. A plan gives each body a role.
; Actions have no order of preference, so each
; rules out the cases that suit another better.
; Try: let attack-carefully need only a target.
(define (domain roles)
  (:requirements :adl :derived-predicates
                 :acting)
  (:types ally enemy - body position)
  (:constants flank - position)

  (:predicates
    (partner ?a ?b - ally) (wounded ?b - body)
    (seen ?a - ally) (exposed ?a - ally)
    (can-suppress ?a - ally)
    (sees ?a - ally ?e - enemy)
    (target ?a - ally ?e - enemy)
    (clear-shot ?a - ally ?e - enemy)
    (near ?a - ally ?p - position)
    ; The world does not know these.
    (can-kill ?a - ally) (in-peril ?a - ally)
    (can-help ?a - ally) (can-flank ?a - ally)
    (busy ?a - ally) (briefed ?a - ally))

  (:derived (can-kill ?a - ally)
    (exists (?e - enemy)
      (and (target ?a ?e) (wounded ?e)
           (sees ?a ?e))))

  (:derived (in-peril ?a - ally)
    (and (wounded ?a) (seen ?a)))

  (:derived (can-help ?a - ally)
    (and (can-suppress ?a)
         (seen ?a) (not (exposed ?a))
         (exists (?b - ally)
           (and (partner ?a ?b) (in-peril ?b)))))

  (:derived (can-flank ?a - ally)
    (and (near ?a flank)
         (forall (?e - enemy)
           (not (clear-shot ?a ?e)))))

  (:derived (busy ?a - ally)
    (or (can-kill ?a) (in-peril ?a)
        (can-help ?a)))

  ; A planning effect is forgotten with its
  ; plan, so the next turn needs a new one.
  (:action attack-recklessly
    :parameters (?a - ally ?e - enemy)
    :precondition (and (target ?a ?e)
                       (can-kill ?a))
    :planning-effect (briefed ?a))

  (:action defend
    :parameters (?a - ally)
    :precondition (and (in-peril ?a)
                       (not (can-kill ?a)))
    :planning-effect (briefed ?a))

  (:action overwatch
    :parameters (?a - ally)
    :precondition (and (can-help ?a)
                       (not (can-kill ?a))
                       (not (in-peril ?a)))
    :planning-effect (briefed ?a))

  (:action move-carefully
    :parameters (?a - ally ?p - position)
    :precondition (and (= ?p flank)
                       (can-flank ?a)
                       (not (busy ?a)))
    :planning-effect (briefed ?a))

  (:action attack-carefully
    :parameters (?a - ally ?e - enemy)
    :precondition (and (target ?a ?e)
                       (not (can-flank ?a))
                       (not (busy ?a)))
    :planning-effect (briefed ?a)))

(define (goals roles)
  (:domain roles)
  (:goal fight
    :achieve (and (briefed ally-1)
                  (briefed ally-2))))
