(define (domain “slides”)   ;! warning @“ | quotation mark ;! warning @” | quotation mark
  (:requirements :typing)
  (:types ﬂoor)            ;! warning @  | no-break space (U+00A0) ;! warning @ﬂ | read as `fl`
  (:constants top – floor) ;! warning @– | read as `-`
  ; Comments may hold anything: “ – [ , ( 
  (:predicates (lift​–at ?f – floor)) ;! warning @​ | invisible
  // going up (              ;! error @// | start comments with `;`
  (: action rise             ;! error @: action | write `:action`
    :parameters (?a, ? b - floor) ;! error @, | with spaces ;! error @? b | write `?b`
    :precondition [lift-at ?a] ;! error @[ | round parentheses
    :effect (lift-at?b)))
