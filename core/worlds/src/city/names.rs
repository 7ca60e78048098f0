#[rustfmt::skip]
const FIRST_NAMES: [&str; 60] = [
    "Ada", "Ben", "Cleo", "Dev", "Elena", "Finn", "Grace", "Hugo", "Ines", "Jamal", "Kira", "Leo",
    "Maya", "Noah", "Olga", "Pablo", "Quinn", "Rosa", "Sam", "Tara", "Umar", "Vera", "Wei", "Ximena",
    "Yusuf", "Zoe", "Amir", "Bella", "Carlos", "Dana", "Emil", "Farah", "Gus", "Hana", "Ivan", "Jade",
    "Kofi", "Lena", "Mateo", "Nina", "Omar", "Priya", "Ravi", "Sofia", "Theo", "Uma", "Victor", "Wanda",
    "Yara", "Zack", "Aiko", "Bruno", "Chloe", "Diego", "Eva", "Felix", "Gita", "Henry", "Iris", "Jonas",
];

/// Past the end of the list, the names come round again with a number: `Ada-2`.
pub fn student_name(index: usize) -> String {
    let name = FIRST_NAMES[index % FIRST_NAMES.len()];
    match index / FIRST_NAMES.len() {
        0 => name.to_owned(),
        round => format!("{name}-{}", round + 1),
    }
}
