; Nothing leads back up from the cellar.
(define (problem cellar)
  (:domain porter)
  (:objects hall cellar - room
            coal logs - box
            claw - arm)
  (:init (robot-in hall) (free claw)
         (door hall cellar)
         (box-in coal hall) (box-in logs hall))
  (:goal (and (box-in coal cellar)
              (box-in logs cellar))))
