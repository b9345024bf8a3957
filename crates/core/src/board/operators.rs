//! What sets of cells and sets of digits have in common.

/// Gives `$set` its operators, by way of its `zip`, and its ways in and out of iterators.
macro_rules! set_traits {
    ($set:ident of $member:ident in $members:ident) => {
        set_traits!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_traits!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_traits!($set, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        set_traits!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl $set {
            /// The members of any of `sets`.
            #[inline]
            pub fn union_of(
                sets: impl IntoIterator<Item = impl std::borrow::Borrow<Self>>,
            ) -> Self {
                sets.into_iter().fold(Self::EMPTY, |all, set| all | *set.borrow())
            }

            /// Whether the two have a member in common.
            #[inline]
            pub fn meets(self, other: Self) -> bool {
                !(self & other).is_empty()
            }

            /// Whether `other` has every member.
            #[inline]
            pub fn is_within(self, other: Self) -> bool {
                (self - other).is_empty()
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $members;

            #[inline]
            fn into_iter(self) -> $members {
                self.iter()
            }
        }

        impl ExactSizeIterator for $members {}

        impl From<$member> for $set {
            #[inline]
            fn from(member: $member) -> Self {
                let mut set = Self::EMPTY;
                set.insert(member);
                set
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                let mut set = Self::EMPTY;
                members.into_iter().for_each(|member| set.insert(member));
                set
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $bits)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use set_traits;
