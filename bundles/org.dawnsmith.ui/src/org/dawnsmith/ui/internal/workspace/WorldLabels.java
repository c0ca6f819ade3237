package org.dawnsmith.ui.internal.workspace;

import org.dawnsmith.ui.internal.Icons;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider.IStyledLabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.navigator.IDescriptionProvider;

/** The labels of maps and missions in the Project Explorer. */
@NonNullByDefault({})
public final class WorldLabels extends LabelProvider
    implements IStyledLabelProvider, IDescriptionProvider {
  @Override
  public StyledString getStyledText(Object element) {
    return switch (element) {
      case WorldNode.Entry entry ->
          new StyledString(entry.label()).append("  " + entry.tag(), StyledString.QUALIFIER_STYLER);
      case WorldNode node -> new StyledString(node.label());
      default -> new StyledString();
    };
  }

  @Override
  public String getText(Object element) {
    return getDescription(element);
  }

  @Override
  public String getDescription(Object element) {
    return element instanceof WorldNode ? getStyledText(element).getString() : null;
  }

  @Override
  public Image getImage(Object element) {
    return element instanceof WorldNode node ? Icons.image(node.icon()) : null;
  }
}
