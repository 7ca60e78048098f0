(define (domain roles)
  (:requirements :adl :acting)
  (:types ally enemy position)
  (:predicates
    (wounded ?a - ally) (seen ?a - ally)
    (target ?a - ally ?e - enemy)
    (briefed ?a - ally))

  (:action defend
    :parameters (?a - ally)
    :precondition (and (wounded ?a) (seen ?a))
    :planning-effect (briefed ?a))

  (:action attack-carefully
    :parameters (?a - ally ?e - enemy)
    :precondition (target ?a ?e)
    :planning-effect (briefed ?a)))

(define (goals roles)
  (:domain roles)
  (:goal fight
    :achieve (and (briefed ally-1)
                  (briefed ally-2))))
