; A problem says what there is, what holds
; at first, and what should hold in the end.
(define (problem first-round)
  (:domain courier)
  (:objects
    home market harbour - place
    letter - parcel)
  ; Any fact that is not listed is false.
  (:init
    (road home market) (road market home)
    (road market harbour) (road harbour market)
    (courier-at home)
    (lies-at letter harbour))
  (:goal (lies-at letter home)))
