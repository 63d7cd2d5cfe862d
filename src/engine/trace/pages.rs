use std::ops::Index;

/// A list that grows a page at a time. A `Vec` of millions would stall a frame each time it moved,
/// and leave its old memory behind.
#[derive(Clone, Debug)]
pub(super) struct Pages<T> {
    pages: Vec<Box<[T; PAGE]>>,
    len: usize,
}

const PAGE: usize = 1024;

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self {
            pages: Vec::new(),
            len: 0,
        }
    }
}

impl<T: Copy> Pages<T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Keeps the memory.
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        match self.pages.get_mut(self.len / PAGE) {
            Some(page) => page[self.len % PAGE] = item,
            None => self.add_page(item),
        }
        self.len += 1;
    }

    #[cold]
    fn add_page(&mut self, first: T) {
        self.pages.push(Box::new([first; PAGE]));
    }
}

impl<T> Index<usize> for Pages<T> {
    type Output = T;

    #[inline]
    fn index(&self, nth: usize) -> &T {
        debug_assert!(nth < self.len);
        &self.pages[nth / PAGE][nth % PAGE]
    }
}
