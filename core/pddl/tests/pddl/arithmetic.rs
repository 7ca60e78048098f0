use planarium_base::Random;
use planarium_pddl::model::Operator::{self, Add, Divide, Multiply, Subtract};

fn reckon(start: f64, steps: &[(Operator, f64)]) -> f64 {
    steps.iter().fold(start, |value, (operator, operand)| operator.apply(value, *operand).unwrap())
}

#[test]
fn decimals_and_fractions_reckon_as_on_paper() {
    assert_eq!(reckon(0.0, &[(Add, 0.1); 8]), 0.8);
    assert_eq!(reckon(0.3, &[(Subtract, 0.1), (Subtract, 0.2)]), 0.0);
    assert_eq!(reckon(1000.1, &[(Subtract, 1000.0)]), 0.1);
    assert_eq!(reckon(1.1, &[(Multiply, 1.1)]), 1.21);
    assert_eq!(reckon(1e12, &[(Add, 0.01), (Add, 0.04), (Subtract, 1e12)]), 0.05);
    assert_eq!(reckon(1.0, &[(Divide, 3.0), (Multiply, 3.0)]), 1.0);
    assert_eq!(reckon(1.0, &[(Divide, 49.0), (Add, 1000.0), (Subtract, 1000.0), (Multiply, 49.0)]), 1.0);
    assert_eq!(reckon(0.0, &[(Subtract, 1.0 / 7.0); 5]), -5.0 / 7.0);
}

#[test]
fn very_large_and_very_small_numbers_are_kept() {
    assert_eq!(reckon(9007199254740990.0, &[(Add, 1.0)]), 9007199254740991.0);
    assert_eq!(reckon(1e-9, &[(Add, 2e-9)]), 3e-9);
    for number in [1e-30, 5e-324, 1e300] {
        assert_eq!(reckon(number, &[(Multiply, 1.0), (Add, 0.0)]), number);
    }
    assert_eq!((Divide.apply(1.0, 0.0), Multiply.apply(1e300, 1e300)), (None, None));
}

#[test]
fn results_agree_with_integer_arithmetic() {
    let mut random = Random::new(1, 0);
    let decimal = |digits: i64, places: u32| format!("{digits}e-{places}").parse::<f64>().unwrap();
    for _ in 0..5000 {
        let (places, size) = (random.below(8), 10_i64.pow(1 + random.below(12)));
        let mut draw =
            |size: i64| (i64::from(random.below(1 << 30)) << 20 | i64::from(random.below(1 << 20))) % size;
        let (left, right, factor) = (draw(size), draw(size), 1 + draw(99));
        let [one, other] = [left, right].map(|digits| decimal(digits, places));
        assert_eq!(Add.apply(one, other), Some(decimal(left + right, places)), "{one} {other}");
        assert_eq!(Subtract.apply(one, other), Some(decimal(left - right, places)), "{one} {other}");
        let (by, product) = (decimal(factor, 1), decimal(left * factor, places + 1));
        assert_eq!(
            (Multiply.apply(one, by), Divide.apply(product, by)),
            (Some(product), Some(one)),
            "{one} {by}"
        );
        let [a, b, c, d] = [1000, 30, 1000, 30].map(|size| (1 + draw(size)) as f64);
        assert_eq!(Subtract.apply(a / b, c / d), Some((a * d - c * b) / (b * d)), "{a}/{b} {c}/{d}");
        assert_eq!(Multiply.apply(a / b, c / d), Some(a * c / (b * d)), "{a}/{b} {c}/{d}");
    }
}
