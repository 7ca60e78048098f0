(define (domain pond)
  (:requirements :typing :action-costs)
  (:types frog pad)
  (:predicates (on ?f - frog ?p - pad) (calm))
  (:functions (total-cost) (size ?p - pad)))

(define (problem dawn)                     ;! warning @dawn | starts at 0
  (:domain lake)                           ;! warning @lake | read with `pond`
  (:objects hopper - frog lily - pad
            reed pad)                      ;! warning @pad | write `reed - pad`
  (:init (on hoper lily)                   ;! error @hoper | did you mean `hopper`?
         (on hopper reed)                  ;! error @reed | has no type
         (on ?f lily)                      ;! error @?f | name an object
         (not (on hopper lily))            ;! warning @(not | needless
         (and (calm))                      ;! warning @and | needless
         (not (calm))                      ;! error @(not | both true and false
         (or (calm))                       ;! error @or | cannot stand in `:init`
         (size lily 3)                     ;! error @size | with `=`
         (= (size lily) big)               ;! error @big | a number
         (= (size lily) 1)
         (= (size lily) 2))                ;! error @(= | already has the value 1
  (:goal (calm) (calm))                    ;! error @:goal | (and ...)
  (:goal (calm))                           ;! error @:goal | second
  (:metric lessen (total-cost))            ;! error @lessen | `minimize`
  (:action hop))                           ;! error @:action | belongs in a domain

(define (problem idle)                     ;! error @idle | no goal ;! warning @idle | `:domain`
  (:init (= (total-cost) 0)))

(define (goals wishes)
  (:domain pond)
  (:goal rest :priority high :achieve (calm)) ;! error @high | whole number
  (:goal rest :when (clam) :achieve (calm)) ;! error @rest | twice ;! error @clam | did you mean `calm`?
  (:goal vague)                            ;! error @vague | what it wants
  (:goal act :perform (hop))               ;! error @:perform | domain with tasks
  (:goal both :achieve (calm) :perform ()) ;! error @:perform | either
  (:goal (calm)))                          ;! error @:goal | no name
