(define (problem removal)
  (:domain robot)
  (:objects
    hall study - room
    books toys cups hats - box
    left right third - arm)

  ; Whatever is not listed here is false.
  (:init
    (robot-in hall) (empty left) (empty right)
    (empty third)
    (box-in books hall) (box-in toys hall)
    (box-in cups hall) (box-in hats hall))

  ; The robot itself may end up anywhere.
  (:goal (and
    (box-in books study) (box-in toys study)
    (box-in cups study) (box-in hats study))))
