(define (domain stable)
  (:requirements :adl :numeric-fluents)
  (:types horse stall)
  (:predicates (in ?h - horse ?s - stall) (fed ?h - horse))
  (:functions (oats))
  (:action groom
    :parameters (?horse - horse ?s - stall)
    :precondition (and
      (fde ?horse)                         ;! error @fde | did you mean `fed`?
      (fde ?horse)
      (fed ?hrose)                         ;! error @?hrose | did you mean `?horse`?
      (fed s)                              ;! error @s) | write `?s`
      (fed stall)                          ;! error @stall | is a type
      (fed 3)                              ;! error @3 | cannot be an argument
      (fed dobbin)                         ;! error @dobbin | unknown constant
      (fed ?horse - horse)                 ;! error @- | only where a name is declared
      (in ?horse)                          ;! error @(in | takes 2 arguments, but has 1
      (in ?s ?horse)                       ;! error @?s | swap `?s` and `?horse`
      ((fed ?horse))                       ;! error @(( | one pair of parentheses too many
      ((fed ?horse) (fed ?horse))          ;! error @(( | (and A B
      ((oats) > 1)                         ;! error @> | operator comes first
      fed ?horse                           ;! error @fed | in parentheses
      (not (fed ?horse) (fed ?horse))      ;! error @not | takes 1 part, but has 2
      (implies (fed ?horse) (fed ?horse))  ;! error @implies | (imply IF THEN)
      (exists (?h - horse) (fed ?h))
      (fed ?h)                             ;! error @?h | only inside
      (!= ?s ?s)                           ;! error @!= | (not (= A B))
      (oats)                               ;! error @oats | numeric function, not a predicate
      (> (fed ?horse) 1x)                  ;! error @fed | predicate, not a numeric ;! error @1x | a number
      (> ?s (2))                           ;! error @?s | stand for objects ;! error @(2) | no parentheses
      (> (* 2) (1 + 2))                    ;! error @* | two or more ;! error @+ | before its operands
      (when (fed ?horse) (fed ?horse))     ;! error @when | imply
      (increase (oats) 1))                 ;! error @increase | move it to `:effect`
    :effect (and
      (or (fed ?horse))                    ;! error @or | cannot stand in an effect
      (= (oats) 1)                         ;! error @= | assign
      (not (and (fed ?horse)))             ;! error @(and | single fact
      not (fed ?horse)                     ;! error @not | parentheses of its own
      (when (fed ?horse))                  ;! error @when | (when CONDITION EFFECT)
      (increase (total-cost) 1))))         ;! error @total-cost | unknown function
