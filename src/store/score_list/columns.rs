//! Reads a list of scores whose header names its columns, such as `rank:name:score` or a spreadsheet's.

const SEPARATORS: [char; 4] = [':', '\t', ';', ','];
const NAME_TITLES: [&str; 6] = ["name", "player", "名字", "姓名", "名称", "玩家"];
const SCORE_TITLES: [&str; 5] = ["score", "points", "分数", "得分", "成绩"];
const DATE_TITLES: [&str; 2] = ["date", "日期"];

/// Which column holds the names, the scores and the dates.
pub(super) struct Columns {
    separator: char,
    count: usize,
    name: usize,
    score: usize,
    date: Option<usize>,
}

/// The cells of a row that an import uses.
pub(super) struct ScoreCells {
    pub name: String,
    pub score: String,
    pub date: String,
}

impl Columns {
    /// The columns that a header names. None unless the line has a title for names and a title for scores.
    pub fn of_header(line: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let titles = cells(&line.to_lowercase(), separator);
            let place = |known: &[&str]| titles.iter().position(|title| known.contains(&title.as_str()));
            let name = place(&NAME_TITLES)?;
            let score = place(&SCORE_TITLES)?;
            let date = place(&DATE_TITLES);
            Some(Self { separator, count: titles.len(), name, score, date })
        })
    }

    /// Whether the rows are `name:score`, as they are with no header.
    pub fn are_name_and_score(&self) -> bool {
        (self.separator, self.count, self.name) == (':', 2, 0)
    }

    pub fn is_row(&self, line: &str) -> bool {
        cells(line, self.separator).len() > 1
    }

    pub fn row(&self, line: &str) -> Result<ScoreCells, String> {
        let mut cells = cells(line, self.separator);
        // A time of day has colons of its own.
        if let Some(date) = self.date
            && self.separator == ':'
            && cells.len() > self.count
        {
            let parts: Vec<_> = cells.drain(date..=date + cells.len() - self.count).collect();
            cells.insert(date, parts.join(":"));
        }
        if cells.iter().skip(self.count).any(|cell| !cell.is_empty()) {
            return Err(format!("the header has {} columns, and this line has {}", self.count, cells.len()));
        }
        let cell = |place: usize| cells.get(place).cloned().unwrap_or_default();
        Ok(ScoreCells { name: cell(self.name), score: cell(self.score), date: self.date.map(cell).unwrap_or_default() })
    }
}

/// The cells of one line of CSV, without the spaces around them.
pub(super) fn cells(line: &str, separator: char) -> Vec<String> {
    let line = if separator == ':' { line.replace('：', ":") } else { line.into() };
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).buffer_capacity(line.len() + 1).trim(csv::Trim::All).delimiter(separator as u8);
    let row = reader.from_reader(line.as_bytes()).into_records().next().and_then(Result::ok);
    row.iter().flatten().map(String::from).collect()
}
