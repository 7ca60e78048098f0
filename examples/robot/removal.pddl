; Take an arm away, or add a box or a room.
; The domain stays as it is.
(define (problem removal)
  (:domain robot)
  (:objects
    hall study - room
    books toys cups hats - box
    left right - arm)

  ; Whatever is not listed here is false.
  (:init
    (robot-in hall) (empty left) (empty right)
    (box-in books hall) (box-in toys hall)
    (box-in cups hall) (box-in hats hall))

  ; The robot itself may end up anywhere.
  (:goal (and
    (box-in books study) (box-in toys study)
    (box-in cups study) (box-in hats study))))
