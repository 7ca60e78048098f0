(define (problem alone)
  (:domain kitchen)
  (:objects ann - cook
            leek carrot onion potato - food)
  (:init (quiet) (idle ann)
    (raw leek) (raw carrot)
    (raw onion) (raw potato))
  (:goal (and (in-pot leek) (in-pot carrot)
              (in-pot onion) (in-pot potato))))
