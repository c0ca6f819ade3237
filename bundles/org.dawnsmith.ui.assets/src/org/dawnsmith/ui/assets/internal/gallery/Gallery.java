package org.dawnsmith.ui.assets.internal.gallery;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dawnsmith.browsing.internal.AssetShelf;
import org.dawnsmith.browsing.internal.pictures.Thumbnails;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/**
 * Assets as tiles under headings, of which only those in sight are ever made. One can be selected,
 * opened, or dragged away as its TAG. Without {@code SWT.V_SCROLL} it asks for the height of all.
 */
public final class Gallery extends Canvas {
  /** The side of a picture where there is room. */
  public static final int LARGE = 76;

  private static final int NONE = -1;

  /** How far an edit may move the selected tile and keep it selected. */
  private static final int SHIFT = 10_000;

  private final int side;
  private final TileImages images = new TileImages(this);
  private Optional<GalleryContent> content = Optional.empty();
  private TileGrid grid;
  private int selected = NONE;
  private int pointedAt = NONE;
  private final int lineHeight;

  /**
   * @param side of a tile's picture, in points
   */
  public Gallery(Composite parent, int style, int side) {
    super(parent, style | SWT.DOUBLE_BUFFERED);
    this.side = side;
    var gc = new GC(this);
    lineHeight = gc.getFontMetrics().getHeight();
    gc.dispose();
    grid = gridOf(0);
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Resize, event -> arrange());
    addListener(SWT.KeyDown, this::keyPressed);
    addListener(
        SWT.Traverse,
        event ->
            event.doit =
                event.keyCode == SWT.TAB
                    || event.keyCode == SWT.ESC
                    || (event.stateMask & SWT.MOD1) != 0);
    addListener(SWT.MouseMove, event -> pointAt(tileAt(event)));
    addListener(SWT.MouseExit, event -> pointAt(NONE));
    addListener(SWT.MouseDown, this::pressed);
    addListener(SWT.MenuDetect, event -> pointAt(NONE));
    addListener(SWT.MouseDoubleClick, event -> open());
    scrollBar().ifPresent(bar -> bar.addListener(SWT.Selection, event -> redraw()));
    getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event ->
                    event.result =
                        selected()
                            .map(entry -> content.orElseThrow().toolTip(entry))
                            .orElse("Assets")));
    TagDrag.install(this, this::selected);
  }

  /** Shows other content, from its top. */
  public void show(Optional<GalleryContent> next) {
    selected = NONE;
    scrollBar().ifPresent(bar -> bar.setSelection(0));
    update(next);
  }

  /** Shows newer content, and keeps the place and the selection. */
  public void update(Optional<GalleryContent> next) {
    Optional<Tag> kept = selected().map(Entry::tag);
    int was = selected;
    content = next;
    next.ifPresent(shown -> images.follow(shown.thumbnails()));
    pointedAt = NONE;
    arrange();
    selected = kept.map(tag -> find(tag, was - SHIFT, was + SHIFT)).orElse(NONE);
    if (scrollBar().isEmpty()) {
      requestLayout();
    }
    notifyListeners(SWT.Selection, new Event());
  }

  public List<AssetShelf> shelves() {
    return grid.shelves();
  }

  public Optional<Entry> selected() {
    return selected == NONE ? Optional.empty() : Optional.of(grid.entry(selected));
  }

  /** Selects an asset and scrolls to it. Answers where it is, if it is among the content. */
  public Optional<Rectangle> reveal(Tag tag) {
    select(find(tag, 0, grid.count()));
    return selected().map(entry -> shown(grid.bounds(selected)));
  }

  /** Runs on a double-click or Enter. */
  public void onOpen(Consumer<Entry> action) {
    addListener(SWT.DefaultSelection, event -> selected().ifPresent(action));
  }

  /** Makes the tiles links, which a single click opens. */
  public void openOnClick() {
    setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    addListener(
        SWT.MouseUp,
        event -> {
          if (event.button == 1 && event.count < 2 && tileAt(event) == selected) {
            open();
            select(NONE);
          }
        });
  }

  @Override
  @NonNullByDefault({})
  public Point computeSize(int widthHint, int heightHint, boolean changed) {
    int width = widthHint == SWT.DEFAULT ? 2 * side : widthHint;
    // While the next content is read it keeps its height, so that what is below does not jump.
    int fitted = content.isPresent() ? gridOf(width).height() : getSize().y;
    int whole = scrollBar().isEmpty() ? fitted : 2 * side;
    return new Point(width, heightHint == SWT.DEFAULT ? whole : heightHint);
  }

  private TileGrid gridOf(int width) {
    List<AssetShelf> shelves = content.map(GalleryContent::shelves).orElse(List.of());
    return new TileGrid(
        shelves,
        width,
        new Point(side + 2 * TilePainter.PADDING, side + 2 * TilePainter.PADDING + lineHeight + 3),
        shelves.stream().allMatch(shelf -> shelf.title().isEmpty()) ? 0 : lineHeight + 10);
  }

  private void arrange() {
    Rectangle room = getClientArea();
    grid = gridOf(room.width);
    int page = Math.max(1, room.height);
    scrollBar()
        .ifPresent(
            bar -> bar.setValues(top(), 0, Math.max(page, grid.height()), page, side / 2, page));
    redraw();
  }

  private void paint(GC gc) {
    content.ifPresent(
        shown -> {
          gc.setAntialias(SWT.ON);
          var painter = new TilePainter(gc, side);
          for (int shelf = 0; shelf < shelves().size(); shelf++) {
            Rectangle heading = shown(grid.heading(shelf));
            if (heading.intersects(getClientArea())) {
              painter.heading(heading, shelves().get(shelf));
            }
          }
          int[] tiles = grid.between(top(), top() + getClientArea().height).toArray();
          IntStream.of(tiles).forEach(tile -> paint(painter, shown, tile));
          images.request(IntStream.of(tiles).mapToObj(grid::entry).toList());
        });
  }

  private void paint(TilePainter painter, GalleryContent shown, int tile) {
    Entry entry = grid.entry(tile);
    Rectangle area = shown(grid.bounds(tile));
    Optional<Image> image = images.of(entry.tag()).filter(any -> Thumbnails.shows(entry));
    if (!painter.gc().getClipping().intersects(area)) {
      return;
    }
    painter.tile(
        area,
        tile == selected
            ? TilePainter.Highlight.SELECTED
            : tile == pointedAt ? TilePainter.Highlight.POINTED_AT : TilePainter.Highlight.NONE,
        shown.names().title(entry.tag()));
    image.ifPresentOrElse(
        picture -> painter.picture(area, picture), () -> painter.symbol(area, entry));
    if (shown.marks().containsKey(entry.tag())) {
      painter.mark(area);
    }
  }

  private void pressed(Event event) {
    if (scrollBar().isPresent()) {
      setFocus();
    }
    selected = tileAt(event);
    redraw();
    notifyListeners(SWT.Selection, new Event());
  }

  private void keyPressed(Event event) {
    if (event.character == SWT.CR) {
      open();
    } else if (grid.count() > 0) {
      int from = Math.max(0, selected);
      int page = Math.max(1, getClientArea().height / grid.bounds(from).height);
      int to =
          switch (event.keyCode) {
            case SWT.ARROW_LEFT -> Math.max(0, selected - 1);
            case SWT.ARROW_RIGHT -> Math.min(grid.count() - 1, selected + 1);
            case SWT.ARROW_UP -> grid.below(from, -1);
            case SWT.ARROW_DOWN -> selected == NONE ? 0 : grid.below(from, 1);
            case SWT.PAGE_UP -> grid.below(from, -page);
            case SWT.PAGE_DOWN -> grid.below(from, page);
            case SWT.HOME -> 0;
            case SWT.END -> grid.count() - 1;
            default -> selected;
          };
      select(to);
    }
  }

  private void select(int tile) {
    if (isDisposed()) {
      return;
    }
    selected = tile;
    if (tile != NONE) {
      Rectangle area = grid.bounds(tile);
      int lowest = area.y + area.height - getClientArea().height;
      scrollBar()
          .ifPresent(
              bar -> bar.setSelection(tile == 0 ? 0 : Math.min(area.y, Math.max(top(), lowest))));
    }
    redraw();
    notifyListeners(SWT.Selection, new Event());
  }

  private void pointAt(int tile) {
    if (tile != pointedAt) {
      pointedAt = tile;
      setToolTipText(
          tile == NONE
              ? null
              : LegacyActionTools.escapeMnemonics(content.orElseThrow().toolTip(grid.entry(tile))));
      redraw();
    }
  }

  private void open() {
    notifyListeners(SWT.DefaultSelection, new Event());
  }

  private int find(Tag tag, int from, int to) {
    return IntStream.range(Math.max(0, from), Math.min(to, grid.count()))
        .filter(tile -> grid.entry(tile).tag().equals(tag))
        .findFirst()
        .orElse(NONE);
  }

  private int tileAt(Event event) {
    return grid.at(event.x, event.y + top()).orElse(NONE);
  }

  private Rectangle shown(Rectangle area) {
    return new Rectangle(area.x, area.y - top(), area.width, area.height);
  }

  private int top() {
    return scrollBar().map(ScrollBar::getSelection).orElse(0);
  }

  private Optional<ScrollBar> scrollBar() {
    return Optional.ofNullable(getVerticalBar());
  }
}
