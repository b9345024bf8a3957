//! How the pages look: what most people choose, and folded away what a book needs.

use yew::prelude::*;

use super::fields::{self, Form, edit};
use super::font::FontChoice;
use crate::browser::address;
use crate::state::print::{BOOKS, FIRST_NUMBERS, INNER_MARGINS};
use crate::ui::{Icon, Switch, choice};

pub(super) fn view(form: &Form) -> Html {
    let setup = &form.setup;
    let counts = [1, 2, 4, 6].map(|count: u8| (Some(count), count.to_string()));
    let per_page = [(None, t!(print_per_page_suiting))].into_iter().chain(counts);
    html! {
        <>
            { fields::text(t!(print_heading), &setup.title, None, edit(form, |form, typed| form.setup.title = typed)) }
            <div class="print-pair print-even">
                { choice(t!(print_per_page), per_page, setup.per_page, &edit(form, |form, count| form.setup.per_page = count)) }
                { paper(form) }
            </div>
            if BOOKS.contains(&&*setup.paper) {
                { book_size(form) }
            }
            <div>
                <Switch label={t!(print_answers)} on={setup.answers} on_change={edit(form, |form, on| form.setup.answers = on)} />
                <Switch label={t!(print_large)} on={setup.large_print} on_change={edit(form, |form, on| form.setup.large_print = on)} />
                <Switch
                    label={t!(print_codes)}
                    detail={t!(print_codes_detail)}
                    on={setup.base_url.is_some()}
                    on_change={edit(form, |form, on: bool| form.setup.base_url = on.then(address::of_page))}
                />
            </div>
            <details class="print-more">
                <summary>{ Icon::Forward.view() }{ t!(print_more) }</summary>
                <div class="print-form">{ more(form) }</div>
            </details>
        </>
    }
}

fn paper(form: &Form) -> Html {
    // Whoever prints on A4 does not measure books in inches.
    let book = if form.setup.paper == "a4" { "a5" } else { "6x9" };
    let papers = [("a4", t!(print_a4)), ("letter", t!(print_letter)), (book, t!(print_book))];
    let chosen = ["a4", "letter"].into_iter().find(|&it| it == form.setup.paper).unwrap_or(book);
    choice(
        t!(print_paper),
        papers,
        chosen,
        &edit(form, |form, paper: &str| form.setup.paper = paper.into()),
    )
}

fn book_size(form: &Form) -> Html {
    let option = |paper: &str| {
        let name = match paper.split_once('x') {
            Some((width, height)) => t!(print_inches, width, height),
            None => t!(print_a5),
        };
        fields::option(paper.into(), name, paper == form.setup.paper)
    };
    let on_choose = edit(form, |form, paper| form.setup.paper = paper);
    fields::select(t!(print_book_size), BOOKS.into_iter().map(option).collect(), on_choose)
}

fn more(form: &Form) -> Html {
    let setup = &form.setup;
    let first =
        |label, value, on_input| fields::number(label, value, FIRST_NUMBERS, None, on_input);
    let on_margin = edit(form, |form, typed| form.inner_margin = typed);
    html! {
        <>
            <div>
                <Switch
                    label={t!(print_title_page)}
                    detail={t!(print_title_page_detail)}
                    on={setup.title_page}
                    on_change={edit(form, |form, on| form.setup.title_page = on)}
                />
                <Switch label={t!(print_page_numbers)} on={setup.page_numbers} on_change={edit(form, |form, on| form.setup.page_numbers = on)} />
            </div>
            <div class="print-pair print-even">
                { first(t!(print_first_number), &form.first_number, edit(form, |form, typed| form.first_number = typed)) }
                { first(t!(print_first_page), &form.first_page, edit(form, |form, typed| form.first_page = typed)) }
            </div>
            <div class="print-pair print-even">
                { fields::text(t!(print_footer), &setup.footer, Some(t!(print_no_footer)), edit(form, |form, typed| form.setup.footer = typed)) }
                { fields::number(t!(print_inner_margin), &form.inner_margin, INNER_MARGINS, Some(t!(print_automatic)), on_margin) }
            </div>
            <FontChoice chosen={form.font.clone()} on_choose={edit(form, |form, font| form.font = font)} />
        </>
    }
}
