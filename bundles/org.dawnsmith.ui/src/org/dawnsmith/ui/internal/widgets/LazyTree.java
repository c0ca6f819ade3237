package org.dawnsmith.ui.internal.widgets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.ui.internal.Icons;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.ILazyTreeContentProvider;
import org.eclipse.jface.viewers.ITreeSelection;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Item;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;

/** A virtual tree that stays quick however many children a node has. */
public final class LazyTree {
  /** What a tree shows. Elements are told apart by {@code equals}. Both methods must be quick. */
  public interface Content {
    /** No rows. */
    Content NONE =
        new Content() {
          @Override
          public List<?> children(Object parent) {
            return List.of();
          }

          @Override
          public Look look(Object element) {
            throw new IllegalArgumentException("An empty tree has no " + element);
          }
        };

    /** The children of an element; the content itself is the parent of the top rows. */
    List<?> children(Object parent);

    Look look(Object element);
  }

  private static final String ROOT = "root";
  private static final String LOOK = "look";

  /** Revealing a scattered selection opens only its first few nodes, since each takes a while. */
  private static final int MOST_OPENED = 5;

  /** One event looks at the labels of this many rows, and leaves the rest to later ones. */
  private static final int RELABELLED_AT_ONCE = 300;

  private final TreeViewer viewer;
  private final Rows provider = new Rows();
  private Content content = Content.NONE;
  private boolean isUpdating;
  private boolean isFilling;
  private Iterator<TreeItem> unchecked = Collections.emptyIterator();

  public LazyTree(Composite parent) {
    viewer = new Viewer(parent);
    viewer.setUseHashlookup(true);
    viewer.setContentProvider(provider);
    viewer.setLabelProvider(new Labels());
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 50).applyTo(viewer.getTree());
  }

  public Tree control() {
    return viewer.getTree();
  }

  /** Shows other content, with every node closed. */
  public void show(Content next) {
    isUpdating = true;
    try {
      viewer.setInput(null);
      content = next;
      viewer.setInput(ROOT);
    } finally {
      isUpdating = false;
    }
  }

  /** Shows newer content. Rows that are still there stay as they are, and so does the scrolling. */
  public void update(Content next) {
    if (content == Content.NONE || next == Content.NONE) {
      show(next);
      return;
    }
    content = next;
    TreeItem top = control().getTopItem();
    List<List<Object>> selected =
        Stream.of(control().getSelection())
            .filter(item -> item.getData() != null)
            .map(LazyTree::pathOf)
            .toList();
    isUpdating = true;
    try {
      follow(ROOT, null);
    } finally {
      isUpdating = false;
    }
    relabel();
    List<List<Object>> kept = selected.stream().filter(this::exists).toList();
    if (control().getSelectionCount() < kept.size()) {
      select(kept); // Some have moved to another chunk, or past their siblings.
    }
    if (top != null && !top.isDisposed() && top != control().getTopItem()) {
      control().setTopItem(top);
    }
  }

  /**
   * Makes and drops rows below a node until they are the content's, as far as they are filled in.
   */
  private void follow(Object parent, @Nullable TreeItem node) {
    List<?> rows = rows(parent);
    var places = new HashMap<Object, Integer>();
    rows.forEach(row -> places.put(row, places.size()));
    int index = 0;
    for (TreeItem item : node == null ? control().getItems() : node.getItems()) {
      Object row = item.getData();
      int place = row == null ? index : places.getOrDefault(row, -1);
      if (place < index || place >= rows.size()) {
        viewer.remove(parent, index);
        continue;
      }
      for (; index < place; index++) {
        insert(parent, node, index);
      }
      index++;
      if (row != null) {
        followBelow(row, item);
      }
    }
    provider.updateChildCount(parent, index);
  }

  private void followBelow(Object row, TreeItem item) {
    if (item.getExpanded()
        || Stream.of(item.getItems()).anyMatch(child -> child.getData() != null)) {
      follow(row, item);
    } else if (hasChildren(row) != item.getItemCount() > 0) {
      viewer.setHasChildren(row, hasChildren(row));
    }
  }

  private void insert(Object parent, @Nullable TreeItem node, int index) {
    TreeItem item =
        node == null
            ? new TreeItem(control(), SWT.NONE, index)
            : new TreeItem(node, SWT.NONE, index);
    if (item.getData() == null) {
      provider.updateElement(parent, index);
    }
  }

  /** Draws those rows again whose looks have changed. The toolkit measures each anew. */
  public void relabel() {
    unchecked = filledItems(control().getItems()).toList().iterator();
    relabelSome(unchecked);
  }

  private void relabelSome(Iterator<TreeItem> items) {
    for (int count = 0; count < RELABELLED_AT_ONCE && items.hasNext(); count++) {
      TreeItem item = items.next();
      if (!item.isDisposed()
          && item.getData() != null
          && !lookOf(item.getData()).equals(item.getData(LOOK))) {
        viewer.update(item.getData(), null);
      }
    }
    if (items.hasNext()) {
      control()
          .getDisplay()
          .asyncExec(
              () -> {
                if (items == unchecked) {
                  relabelSome(items);
                }
              });
    }
  }

  /** Opens a top row. */
  public void expand(Object element) {
    itemAt(withChunks(List.of(element)), true).ifPresent(this::open);
  }

  /** Opens the first top row, so that new content never looks empty. */
  public void expandFirst() {
    rows(ROOT).stream()
        .findFirst()
        .flatMap(row -> itemAt(new TreePath(new Object[] {row}), true))
        .ifPresent(this::open);
  }

  /** The selected elements of a type. */
  public <T> List<T> selected(Class<T> type) {
    return Stream.of(viewer.getStructuredSelection().toArray())
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** Selects and reveals elements, each given by its path from a top row, and tells no listener. */
  public void select(List<? extends List<?>> paths) {
    List<TreePath> all = paths.stream().map(this::withChunks).toList();
    Set<TreePath> opened =
        all.stream()
            .map(TreePath::getParentPath)
            .distinct()
            .limit(MOST_OPENED)
            .collect(Collectors.toSet());
    selectItems(all.stream().filter(path -> opened.contains(path.getParentPath())).toList());
  }

  /** As {@link #select}, but only those in open nodes, and with no scrolling. */
  public void selectInPlace(List<? extends List<?>> paths) {
    control().deselectAll();
    paths.stream()
        .flatMap(path -> itemAt(withChunks(path), false).stream())
        .forEach(control()::select);
  }

  /** Runs when the user selects. */
  public void onSelect(Runnable action) {
    viewer.addSelectionChangedListener(
        event -> {
          if (!isUpdating) {
            action.run();
          }
        });
  }

  /** Runs on a double-click or Enter; a row for which the action answers false opens or closes. */
  public void onOpen(Predicate<Object> action) {
    viewer.addDoubleClickListener(
        event -> {
          if (event.getSelection() instanceof ITreeSelection rows
              && !rows.isEmpty()
              && !action.test(rows.getFirstElement())) {
            viewer.setExpandedState(
                rows.getPaths()[0], !viewer.getExpandedState(rows.getPaths()[0]));
          }
        });
  }

  /** Lets rows be dragged away as text; empty text starts no drag. */
  public void dragAsText(Supplier<String> text) {
    viewer.addDragSupport(
        DND.DROP_COPY | DND.DROP_MOVE,
        new Transfer[] {TextTransfer.getInstance()},
        new DragSourceAdapter() {
          @Override
          @NonNullByDefault({})
          public void dragStart(DragSourceEvent event) {
            event.doit = !text.get().isEmpty();
            // For targets in the IDE that show a preview before the drop.
            LocalSelectionTransfer.getTransfer()
                .setSelection(event.doit ? viewer.getSelection() : null);
          }

          @Override
          @NonNullByDefault({})
          public void dragFinished(DragSourceEvent event) {
            LocalSelectionTransfer.getTransfer().setSelection(null);
          }

          @Override
          @NonNullByDefault({})
          public void dragSetData(DragSourceEvent event) {
            event.data = text.get();
          }
        });
  }

  private List<?> children(Object parent) {
    return content.children(parent == ROOT ? content : parent);
  }

  private List<?> rows(Object parent) {
    if (parent instanceof ChildRange chunk) {
      return chunk.rows(children(chunk.owner()));
    }
    List<?> children = children(parent);
    return new ChildRange(parent, 0, children.size()).rows(children);
  }

  private boolean hasChildren(Object row) {
    return row instanceof ChildRange || !children(row).isEmpty();
  }

  private Look lookOf(Object row) {
    return row instanceof ChildRange chunk
        ? chunk.look(children(chunk.owner()).size())
        : content.look(row);
  }

  private void selectItems(List<TreePath> paths) {
    control().deselectAll();
    TreeItem[] chosen =
        paths.stream().flatMap(path -> itemAt(path, true).stream()).toArray(TreeItem[]::new);
    control().setSelection(chosen);
  }

  /**
   * Opens the way to a row that exists. The viewer's own way would fill in all its siblings, for
   * each row anew.
   */
  private Optional<TreeItem> itemAt(TreePath path, boolean opens) {
    Optional<TreeItem> item = Optional.empty();
    Object parent = ROOT;
    for (int depth = 0; depth < path.getSegmentCount(); depth++) {
      int index = rows(parent).indexOf(path.getSegment(depth));
      if (index < 0 || !opens && item.filter(above -> !above.getExpanded()).isPresent()) {
        return Optional.empty();
      }
      item.ifPresent(this::open);
      item = Optional.of(item.isPresent() ? item.get().getItem(index) : control().getItem(index));
      if (item.get().getData() == null) {
        provider.updateElement(parent, index);
      }
      parent = path.getSegment(depth);
    }
    return item;
  }

  private void open(TreeItem item) {
    if (!item.getExpanded()) {
      provider.updateChildCount(item.getData(), item.getItemCount());
      item.setExpanded(true);
    }
  }

  private boolean exists(List<?> path) {
    return !path.isEmpty()
        && IntStream.range(0, path.size())
            .allMatch(
                depth ->
                    children(depth == 0 ? ROOT : path.get(depth - 1)).contains(path.get(depth)));
  }

  private TreePath withChunks(List<?> path) {
    var segments = new ArrayList<Object>();
    Object parent = ROOT;
    for (Object element : path) {
      List<?> siblings = children(parent);
      segments.addAll(
          new ChildRange(parent, 0, siblings.size())
              .pathTo(siblings.indexOf(element), siblings.size()));
      segments.add(element);
      parent = element;
    }
    return new TreePath(segments.toArray());
  }

  private static List<Object> pathOf(TreeItem item) {
    List<Object> path =
        item.getParentItem() == null ? new ArrayList<>() : pathOf(item.getParentItem());
    if (!(item.getData() instanceof ChildRange)) {
      path.add(item.getData());
    }
    return path;
  }

  private static Stream<TreeItem> filledItems(TreeItem[] items) {
    return Stream.of(items)
        .filter(item -> item.getData() != null)
        .flatMap(item -> Stream.concat(Stream.of(item), filledItems(item.getItems())));
  }

  /**
   * Filling a row in leaves the selection alone. To save and restore it would go through all rows.
   */
  @NonNullByDefault({})
  private final class Viewer extends TreeViewer {
    Viewer(Composite parent) {
      super(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION | SWT.H_SCROLL | SWT.V_SCROLL);
    }

    @Override
    protected Item[] getSelection(Control tree) {
      return isFilling ? new Item[0] : super.getSelection(tree);
    }

    @Override
    protected void setSelection(List<Item> items) {
      if (!isFilling) {
        super.setSelection(items);
      }
    }
  }

  @NonNullByDefault({})
  private final class Rows implements ILazyTreeContentProvider {
    @Override
    public void updateElement(Object parent, int index) {
      List<?> rows = rows(parent);
      if (index < rows.size()) {
        Object row = rows.get(index);
        boolean wasFilling = isFilling;
        isFilling = true;
        try {
          viewer.replace(parent, index, row);
          viewer.setHasChildren(row, hasChildren(row));
        } finally {
          isFilling = wasFilling;
        }
      }
    }

    @Override
    public void updateChildCount(Object element, int shown) {
      int count = rows(element).size();
      if (count != shown) {
        viewer.setChildCount(element, count);
      }
    }

    @Override
    public Object getParent(Object element) {
      return null; // Rows are always addressed by their paths.
    }
  }

  @NonNullByDefault({})
  private final class Labels extends StyledCellLabelProvider {
    @Override
    public void update(ViewerCell cell) {
      Look look = lookOf(cell.getElement());
      cell.getItem().setData(LOOK, look);
      StyledString text = look.styled();
      cell.setText(text.getString());
      cell.setStyleRanges(text.getStyleRanges());
      cell.setImage(Icons.image(look.icon()));
      super.update(cell);
    }
  }
}
