(define (domain orchard)
  (:requirements :typing :numeric-fluents)
  (:types tree basket
          pear - fruit fruit - pear        ;! error @pear - | cycle
          object - thing)                  ;! error @thing | built in
  (:constants oak - tree
              ?elm - tree                  ;! error @?elm | only variables
              rake - tool                  ;! error @tool | unknown type
              oak - tree)                  ;! warning @oak | one object
  (:predicates (ripe ?t -tree)             ;! warning @-tree | read as `- tree`
               (full ?b- basket)           ;! warning @?b- | read as `?b -`
               (bare ?t-tree)              ;! warning @?t-tree | write `?t - tree`
               (under ?b basket ?t - tree) ;! error @basket | write `?b - basket`
               (tall t - tree)             ;! error @t - | write `?t`
               (old ?t - tere)             ;! error @tere | did you mean `tree`?
               (held ?t - tool)
               (empty ?b -)                ;! error @-) | a type must follow
               (RIPE ?t)                   ;! error @RIPE | declared twice
               sunny)                      ;! error @sunny | in parentheses
  (:functions (full ?b) (weight) (weight)) ;! error @weight)) | declared twice
  (:action pick
    :parameters (?b - basket ?t ?t - tree) ;! error @?t - | declared twice
    :precondition (and (under ?b ?t) (tall ?t) (old oak) (held rake) (ripe rake) (full ?b)))
  (:action Pick                            ;! error @Pick | declared twice
    :parameters (?n - number)))            ;! error @number | (:functions
