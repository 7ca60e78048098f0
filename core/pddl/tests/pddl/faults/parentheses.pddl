(define (domain missing)
  (:requirements :adl)
  (:predicates (lit ?l) (on ?l ?m)        ;! error @(:predicates | at the end of line 3
  (:action fact
    :parameters (?l)
    :precondition (and (lit ?l (on ?l ?l)) ;! error @(lit | before `(on` on line 6
    :effect (lit ?l))
  (:action negation
    :parameters (?l                        ;! error @(?l | at the end of line 9
    :effect (and (not (lit ?l) (on ?l ?l))) ;! error @(not | before `(on`
  (:action indented
    :parameters (?l)
    :precondition (and
      (or (lit ?l) (on ?l ?l)              ;! error @(or | at the end of line 14
      (lit ?l)
    )
    :effect (and (lit ?l)                  ;! error @(and | at the end of line 17
  )
  (:action whole                           ;! error @(:action | `(:action whole` is never closed
    :parameters (?l)
    :effect (lot ?l)
  (:action still-checked
    :effect (lit ?m)))                     ;! error @?m | not declared

(define (domain spare)
  (:predicates (lit ?l)) (on ?l ?m))       ;! error @) (on | closes `(:predicates` too early
  (:action early
    :parameters (?l))                      ;! error @) | before `:precondition`
    :precondition (and (lit ?l)) (on ?l ?l)) ;! error @) (on | closes `(and` too early
    :effect (lit ?l)))                     ;! error @) | before `(:action last`
  (:action last :effect ())))              ;! error @) | nothing to close

(define (domain moved)
  (:predicates (lit))
  (:action first
    :precondition (and (lit)               ;! error @(and | never closed
    :effect (lit)))
  :action second :effect (lit)))           ;! error @:action | `(` is missing

(define (domain unfinished)                ;! error @(define | at the end of line 41
  (:predicates (lit))

(define (domain openers)
  (:predicates (lit ?l) dim ?l))           ;! error @dim | `(` is missing
  (:action flip
    :parameters ?l)                        ;! error @?l | `(` is missing
    :precondition ((lit ?l)                ;! error @(( | one too many
    :effect (and (dim ?l) not (lit ?l))))) ;! error @not | `(` is missing

(define (problem next) (:domain openers) (:goal ()))
and so on                                  ;! error @and | outside
