(define (problem removal)
  (:domain porter)
  (:objects hall study - room
            books toys - box
            claw - arm)
  (:init (robot-in hall) (free claw)
         (door hall study) (door study hall)
         (box-in books hall) (box-in toys hall))
  (:goal (and (box-in books study)
              (box-in toys study))))
