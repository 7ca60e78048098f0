stray                                      ;! error @stray | outside
(define (domian kiln)                      ;! error @domian | expected `domain`
  (:requirements :strip)                   ;! warning @:strip | did you mean `:strips`?
  (:predicate (hot ?k))                    ;! error @:predicate | did you mean `:predicates`?
  (:objects vase)                          ;! error @:objects | `:constants`
  (:recipe)                                ;! error @:recipe | expected one of
  (action fire                             ;! error @action | did you mean `:action`?
  )
  (:action heat
    :params (?k)                           ;! error @:params | did you mean `:parameters`?
    precondition: (hot ?k)                 ;! error @precondition: | did you mean `:precondition`?
    (:effect (hot ?k)))                    ;! error @:effect | must not be in parentheses
  (:action cool down                       ;! error @down | a name has no spaces
    :parameters ?k - kiln                  ;! error @?k | in parentheses
    :precondition (hot ?k) (hot ?k)        ;! error @(hot ?k)  | (and ...)
    :effect)                               ;! error @:effect | nothing follows
  (:action                                 ;! error @:action | no name
    :effect ()
    :effect ()))                           ;! error @:effect | twice

(defin (problem two words)                 ;! error @defin | expected `define` ;! error @(problem | one name
  (:domain kiln) (:goal ()))
(define (riddle x))                        ;! error @(riddle | what is being defined
