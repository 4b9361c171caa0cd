//! Minowell, a falling-block game. The command line is its public interface.
mod assets;
mod game;
mod modes;
mod record;
mod rules;
mod text_file;
/// Runs
pub fn run() {
    let c = modes::Catalogue::built_in();
    for r in record::read_records(std::io::stdin(), &c) {
        println!("{}", serde_json::to_string(&record::Simulation::played(&r.unwrap()).result()).unwrap());
    }
}
