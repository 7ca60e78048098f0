(define (domain bare)
  (:types key)                             ;! warning @:types | `:typing`
  (:predicates (held ?k - key))
  (:functions (total-cost) (keys))         ;! warning @:functions | `:action-costs`
  (:action turn
    :parameters (?k ?l - key)
    :precondition (and (not (= ?k ?l))     ;! warning @= | `:equality`
                       (not (held ?k))     ;! warning @not | `:negative-preconditions`
                       (not (held ?l))
                       (or (held ?k)))     ;! warning @or | `:disjunctive-preconditions`
    :effect (and (increase (total-cost) 1)
                 (increase (keys) 1)       ;! warning @increase | `:numeric-fluents`
                 (when () (held ?k)))))    ;! warning @when | `:conditional-effects`
