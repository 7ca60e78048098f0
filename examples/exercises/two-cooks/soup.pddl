(define (problem soup)
  (:domain kitchen)
  (:objects ann bob - cook
            leek carrot onion potato - food)
  (:init (quiet) (idle ann) (idle bob)
    (raw leek) (raw carrot)
    (raw onion) (raw potato))
  (:goal (and (in-pot leek) (in-pot carrot)
              (in-pot onion) (in-pot potato))))
