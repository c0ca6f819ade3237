package org.dawnsmith.lua.ui.internal;

import java.util.Comparator;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.lua.internal.Mention;
import org.dawnsmith.lua.internal.assist.SymbolReferences;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.Messages;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.IEditorMatchAdapter;
import org.eclipse.search.ui.text.IFileMatchAdapter;
import org.eclipse.search.ui.text.Match;

/** Finds the mentions of a name for the Search view. */
@NonNullByDefault({})
public final class ReferencesQuery implements ISearchQuery {
  private final ScriptFile file;
  private final String text;
  private final int offset;
  private final String name;
  private final Result result = new Result();

  public ReferencesQuery(ScriptFile file, String text, int offset, String name) {
    this.file = file;
    this.text = text;
    this.offset = offset;
    this.name = name;
  }

  @Override
  public IStatus run(IProgressMonitor monitor) {
    result.removeAll();
    try {
      for (Mention mention :
          SymbolReferences.find(file.scripts(), file.analyse(text), offset, monitor)) {
        result.addMatch(
            new Match(
                mention, mention.location().span().start(), mention.location().span().length()));
      }
    } catch (Refusal e) {
      BackgroundTask.onUi(() -> Messages.refused(getLabel(), e));
    }
    return Status.OK_STATUS;
  }

  @Override
  public String getLabel() {
    return "Find References";
  }

  @Override
  public boolean canRerun() {
    return false;
  }

  @Override
  public boolean canRunInBackground() {
    return true;
  }

  @Override
  public ISearchResult getSearchResult() {
    return result;
  }

  /** One match for each {@link Mention}. */
  public final class Result extends AbstractTextSearchResult {
    @Override
    public String getLabel() {
      return "'" + name + "': " + Numbers.count(getMatchCount(), "reference");
    }

    @Override
    public String getTooltip() {
      return getLabel();
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
      return Icons.descriptor(LuaUi.BUNDLE, "script");
    }

    @Override
    public ISearchQuery getQuery() {
      return ReferencesQuery.this;
    }

    @Override
    public IEditorMatchAdapter getEditorMatchAdapter() {
      return null;
    }

    @Override
    public IFileMatchAdapter getFileMatchAdapter() {
      return null;
    }
  }

  /** Lists a result by file and line. */
  public static final class Page extends AbstractTextSearchViewPage {
    private static final Comparator<Mention> ORDER =
        Comparator.comparing((Mention mention) -> mention.location().file())
            .thenComparingInt(mention -> mention.location().span().start());

    public Page() {
      super(FLAG_LAYOUT_FLAT);
    }

    @Override
    protected void configureTableViewer(TableViewer viewer) {
      viewer.setContentProvider(
          (IStructuredContentProvider)
              input ->
                  Stream.of(((Result) input).getElements())
                      .map(Mention.class::cast)
                      .sorted(ORDER)
                      .toArray());
      viewer.setLabelProvider(
          LabelProvider.createTextImageProvider(
              row -> label((Mention) row), row -> LuaUi.image("script")));
    }

    @Override
    protected void configureTreeViewer(TreeViewer viewer) {
      throw new IllegalStateException("The page has only the flat layout");
    }

    @Override
    protected void elementsChanged(Object[] changed) {
      clear();
    }

    @Override
    protected void clear() {
      getViewer().refresh();
    }

    @Override
    protected void showMatch(Match match, int start, int length, boolean activate) {
      ScriptFile.show(((Mention) match.getElement()).location());
    }

    private static String label(Mention mention) {
      return mention.location().file().getFileName()
          + ":"
          + mention.line()
          + "   "
          + mention.lineText();
    }
  }
}
