//! The rules' [`Figure`] as SVG, for the board and for small pictures of it.

use std::rc::Rc;

use ninefold_core::board::CellSet;
use ninefold_core::rules::{Constraint, Figure, Ink, Layer, Mark, Point, Rules, Segment, Shape};
use yew::prelude::*;

/// A longer label would run out of its cell.
const MOST_UNSQUEEZED: usize = 6;
/// From the middle of a digit down to its baseline, as a share of the font's size.
const HALF_DIGIT: f32 = 0.355;

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub rules: Rules,
    /// A picture for a list, with finer lines and no print.
    #[prop_or_default]
    pub small: bool,
}

/// An empty grid with all that its rules draw, in and around it.
#[component]
pub fn FigureView(props: &FigureProps) -> Html {
    whole(&props.rules.figure(), props.small.then_some("small-figure"))
}

#[derive(PartialEq, Properties)]
pub struct SampleProps {
    pub constraint: Constraint,
}

/// A few cells that show what a kind of rule looks like.
#[component]
pub fn RuleSample(props: &SampleProps) -> Html {
    whole(&props.constraint.sample(), Some("sample"))
}

fn whole(figure: &Figure, class: Option<&'static str>) -> Html {
    let Figure { origin: [x, y], span, .. } = figure;
    html! {
        <svg class={classes!("figure", class)} viewBox={format!("{x} {y} {span} {span}")} aria-hidden="true">
            { ground(figure) }
            { marks(figure, Layer::Over) }
        </svg>
    }
}

#[derive(Properties)]
pub(super) struct LayerProps {
    pub figure: Rc<Figure>,
    pub layer: Layer,
}

impl PartialEq for LayerProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.figure, &other.figure) && self.layer == other.layer
    }
}

/// What lies under a board's digits, or over them. It is as large as the grid, and overflows.
#[component]
pub(super) fn FigureLayer(LayerProps { figure, layer }: &LayerProps) -> Html {
    let (class, content) = match layer {
        Layer::Under => ("figure", ground(figure)),
        Layer::Over => ("figure over", marks(figure, Layer::Over)),
    };
    html! { <svg {class} viewBox={view_box(figure.side)} aria-hidden="true">{ content }</svg> }
}

/// All but the marks over the grid.
fn ground(figure: &Figure) -> Html {
    let side = figure.side;
    // The frame stands in for the outer borders, and has round corners.
    let is_outer = |from: f32, to: f32| from == to && (from == 0.0 || from == side as f32);
    let mut borders = figure.borders.clone();
    borders.retain(|it| !is_outer(it.from[0], it.to[0]) && !is_outer(it.from[1], it.to[1]));
    let grid: String = (1..side).map(|at| format!("M{at} 0v{side}M0 {at}h{side}")).collect();
    let shaded = figure.shades.iter().fold(CellSet::EMPTY, |all, &shade| all | shade);
    html! {
        <>
            <path class="shades" d={squares(shaded)} />
            { marks(figure, Layer::Under) }
            <path class="cell-lines" d={grid} />
            <path class="box-lines" d={svg_path(&borders)} />
            <rect class="frame" width={side.to_string()} height={side.to_string()} rx="1.3%" />
            for (cell, label) in &figure.labels {
                <text
                    class="label"
                    transform={format!("translate({}.07 {}.25)scale(.01)", cell.col(), cell.row())}
                    textLength={(label.len() > MOST_UNSQUEEZED).then_some("86")}
                    lengthAdjust="spacingAndGlyphs"
                >{ label.clone() }</text>
            }
        </>
    }
}

fn marks(figure: &Figure, layer: Layer) -> Html {
    let class = if layer == Layer::Under { "marks under" } else { "marks" };
    html! { <g {class}>{ for figure.layer(layer).map(mark) }</g> }
}

fn mark(Mark { shape, ink, .. }: &Mark) -> Html {
    let class = |is_line| classes!(ink_class(*ink), if is_line { "stroked" } else { "filled" });
    let number = |value: f32| value.to_string();
    match *shape {
        Shape::Line { ref points, width, dash } => {
            let dash = dash.map(|[on, off]| format!("{on} {off}"));
            html! { <path class={class(true)} d={through(points)} stroke-width={number(width)} stroke-dasharray={dash} /> }
        }
        Shape::Polygon(ref points) => html! { <path class={class(false)} d={through(points)} /> },
        Shape::Rounded { centre: [x, y], size: [width, height], radius, line } => html! {
            <rect
                class={class(line.is_some())}
                x={number(x - width / 2.0)}
                y={number(y - height / 2.0)}
                width={number(width)}
                height={number(height)}
                rx={number(radius)}
                stroke-width={line.map(number)}
            />
        },
        // A browser may refuse a font below a pixel, so it is set large and scaled down.
        Shape::Text { centre: [x, y], size, ref text } => {
            let place = format!("translate({x} {})scale({})", y + HALF_DIGIT * size, size / 100.0);
            html! { <text class={class(false)} transform={place}>{ text.clone() }</text> }
        }
    }
}

const fn ink_class(ink: Ink) -> &'static str {
    match ink {
        Ink::Strong => "ink-strong",
        Ink::Soft => "ink-soft",
        Ink::Pale => "ink-pale",
        Ink::Paper => "ink-paper",
        Ink::Black => "ink-black",
        Ink::White => "ink-white",
        Ink::Area => "ink-area",
        Ink::Purple => "ink-purple",
        Ink::Green => "ink-green",
        Ink::Blue => "ink-blue",
    }
}

pub(super) fn view_box(side: usize) -> String {
    format!("0 0 {side} {side}")
}

pub fn svg_path(segments: &[Segment]) -> String {
    segments.iter().map(|segment| through(&[segment.from, segment.to])).collect()
}

fn through(points: &[Point]) -> String {
    let step =
        |(at, [x, y]): (usize, &Point)| format!("{}{x} {y}", if at == 0 { 'M' } else { 'L' });
    points.iter().enumerate().map(step).collect()
}

fn squares(cells: CellSet) -> String {
    cells.iter().map(|cell| format!("M{} {}h1v1h-1z", cell.col(), cell.row())).collect()
}
