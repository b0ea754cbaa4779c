//! Prints the first screens, which `cargo xtask dist` puts into the page.

fn main() -> Result<(), &'static str> {
    print!("{}", zanku::first_screens().ok_or("the first screen's hand is not a win")?);
    Ok(())
}
